import { Event } from "./Event";

// binary search tree from the data structures module
type Tree = { readonly event: Event; readonly left: Tree; readonly right: Tree } | null;

export class EventTree {
	private root: Tree = null;

	isEmpty() { return this.root == null; }

	insert(e: Event) {
		this.root = this.add(this.root, e);
	}

	removeMin(): Event {
		let t = this.root!;
		while (t.left != null) t = t.left;
		this.root = this.dropMin(this.root);
		return t.event;
	}

	private add(t: Tree, e: Event): Tree {
		if (t == null) return { event: e, left: null, right: null };
		return e.compareTo(t.event) < 0 ? { ...t, left: this.add(t.left, e) } : { ...t, right: this.add(t.right, e) };
	}

	private dropMin(t: Tree): Tree {
		if (t == null) return null;
		return t.left == null ? t.right : { ...t, left: this.dropMin(t.left) };
	}
}
