import { isSymbolFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { excusing } from './excusing';
import { typeScriptRule } from './published';
import { servicesOf } from './rule';

const UPPER_CAMEL_CASE = /^[A-Z][a-zA-Z\d]*$/;

/** In `const Shop = withSeats(Base)` the variable is a class, and may be named like one. */
export const namingConvention = excusing(typeScriptRule('naming-convention'), (index, source) => {
  const name = source.getNodeByRangeIndex(index);
  if (name?.type !== 'Identifier' || !UPPER_CAMEL_CASE.test(name.name)) {
    return false;
  }
  const services = servicesOf(source);
  const symbol = services.getSymbolAtLocation(name);
  const is = (flag: ts.SymbolFlags): boolean =>
    symbol !== undefined && isSymbolFlagSet(symbol, flag);
  const type = services.getTypeAtLocation(name);
  const holdsClass = (type.getConstraint() ?? type).getConstructSignatures().length > 0;
  return is(ts.SymbolFlags.Variable) && (holdsClass || is(ts.SymbolFlags.Type));
});
