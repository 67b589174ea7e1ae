class Node {
  constructor(readonly time: number, readonly done: boolean, readonly next: Node | null) {}
}

/** A sorted linked list. */
export class EventList {
  private head: Node | null = null;

  insert(time: number, done: boolean): void {
    this.head = this.insertInto(this.head, time, done);
  }

  isEmpty(): boolean {
    return this.head === null;
  }

  removeFirst(): { time: number; done: boolean } {
    const { time, done, next } = this.head!;
    this.head = next;
    return { time, done };
  }

  private insertInto(node: Node | null, time: number, done: boolean): Node {
    if (node === null || time < node.time) return new Node(time, done, node);
    return new Node(node.time, node.done, this.insertInto(node.next, time, done));
  }
}
