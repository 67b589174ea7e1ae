import ts from 'typescript';
import { EQUALS } from './operators';
import { Place, Step } from './step';
import { StepList } from './StepList';
import { ASSIGN, NOTHING, term, Term } from './term';
import { isFunction, TermReader, unwrap } from './TermReader';

/** Called for whatever is not a statement of a kind that this reader knows. */
type OnOther = (node: ts.Node, place: Place) => void;

/** Turns statements into steps. Every kind of branch and loop becomes a test and what it guards. */
export class StatementReader {
  public constructor(
    private readonly list: StepList,
    private readonly terms: TermReader,
    private readonly onOther: OnOther,
  ) {}

  public read(node: ts.Node | undefined, place: Place): void {
    if (node === undefined || ts.isThrowStatement(node)) {
      // A check that never fails is the easiest padding there is, so throwing counts for nothing.
      return;
    } else if (ts.isExpressionStatement(node)) {
      this.expression('action', node.expression, place);
    } else if (ts.isReturnStatement(node) && node.expression !== undefined) {
      this.expression('exit', node.expression, place);
    } else if (ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node)) {
      this.list.add('exit', term(NOTHING), node, place);
    } else if (ts.isIfStatement(node)) {
      this.branch(node.expression, [node.thenStatement, node.elseStatement], place);
    } else if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
      this.branch(node.expression, [node.statement], place);
    } else if (ts.isForStatement(node)) {
      this.read(node.initializer, place);
      this.branch(node.condition, [node.statement, node.incrementor], place);
    } else if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      this.read(node.statement, this.eachOf(node.expression, place));
    } else if (ts.isSwitchStatement(node)) {
      this.cases(node, place);
    } else if (ts.isExpression(node)) {
      this.expression('action', node, place);
    } else {
      this.onOther(node, place);
    }
  }

  /** With a target, the value is assigned to it. A `?:` is read as the `if` that it stands for. */
  public expression(kind: Step['kind'], wrapped: ts.Node, place: Place, target?: Term): void {
    const node = unwrap(wrapped);
    if (ts.isConditionalExpression(node) && target === undefined) {
      const guarded = this.list.addTest(this.terms.read(node.condition), node.condition, place);
      [node.whenTrue, node.whenFalse].forEach((arm) => this.expression(kind, arm, guarded));
    } else if (
      ts.isBinaryExpression(node) &&
      node.operatorToken.kind === ts.SyntaxKind.CommaToken
    ) {
      this.expression('action', node.left, place);
      this.expression(kind, node.right, place, target);
    } else if (!this.readAsLoop(node, place)) {
      const value = this.terms.read(node);
      this.list.add(kind, target ? term(ASSIGN, target, value) : value, node, place);
    }
  }

  private branch(test: ts.Node | undefined, arms: (ts.Node | undefined)[], place: Place): void {
    if (test === undefined || test.kind === ts.SyntaxKind.TrueKeyword) {
      arms.forEach((arm) => this.read(arm, place));
    } else if (unwrap(test).kind !== ts.SyntaxKind.FalseKeyword) {
      const guarded = this.list.addTest(this.terms.read(test), test, place);
      arms.forEach((arm) => this.read(arm, guarded));
    } else if (ts.isIfStatement(test.parent)) {
      this.read(test.parent.elseStatement, place);
    } else if (ts.isDoStatement(test.parent)) {
      this.read(test.parent.statement, place);
    }
  }

  private cases(node: ts.SwitchStatement, place: Place): void {
    const subject = this.terms.read(node.expression);
    let guarded = place;
    for (const clause of node.caseBlock.clauses) {
      if (ts.isCaseClause(clause)) {
        const test = term(EQUALS, subject, this.terms.read(clause.expression));
        guarded = this.list.addTest(test, clause.expression, guarded);
      }
      clause.statements.forEach((statement) => this.read(statement, guarded));
    }
  }

  /** Reads `items.forEach((item) => ...)` as `for (const item of items)`, if that is what it is. */
  private readAsLoop(node: ts.Node, place: Place): boolean {
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) {
      return false;
    }
    const [callback] = node.arguments;
    if (node.expression.name.text !== 'forEach' || !callback || !isFunction(callback)) {
      return false;
    }
    this.read(callback.body, this.eachOf(node.expression.expression, place));
    return true;
  }

  private eachOf(items: ts.Node, place: Place): Place {
    return this.list.addTest(term('<each>', this.terms.read(items)), items, place);
  }
}
