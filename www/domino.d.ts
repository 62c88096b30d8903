// The types of domino, whose own declarations are for an older name of the package.
declare module "@mixmark-io/domino" {
  const domino: { createDocument(): Document; impl: { Element: typeof Element } };
  export default domino;
}
