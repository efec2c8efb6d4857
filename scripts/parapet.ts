// The `parapet` command in a checkout. npm runs scripts from the package's root, but the
// user's paths are relative to where they typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../src/cli/main');

export {};
