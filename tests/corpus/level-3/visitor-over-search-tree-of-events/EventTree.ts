import { Event } from './Event';

class TreeNode {
  private left?: TreeNode;
  private right?: TreeNode;

  constructor(private readonly event: Event) {}

  insert(e: Event): void {
    if (e.getTime() < this.event.getTime()) {
      if (this.left) this.left.insert(e);
      else this.left = new TreeNode(e);
    } else if (this.right) {
      this.right.insert(e);
    } else {
      this.right = new TreeNode(e);
    }
  }

  min(): Event { return this.left ? this.left.min() : this.event; }

  withoutMin(): TreeNode | undefined {
    if (!this.left) return this.right;
    this.left = this.left.withoutMin();
    return this;
  }
}

/** Binary search tree from the data structures class. Not balanced. */
export class EventTree {
  private root?: TreeNode;

  put(e: Event): void {
    if (this.root) this.root.insert(e);
    else this.root = new TreeNode(e);
  }

  removeMin(): Event | undefined {
    const e = this.root?.min();
    this.root = this.root?.withoutMin();
    return e;
  }
}
