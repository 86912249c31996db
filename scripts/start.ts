// `npm start` shows the main job on a sample. With arguments, it runs the command on them.

// npm runs scripts in the repository, but the user's paths count from where they stand.
process.chdir(process.env.INIT_CWD ?? '.');
const program = process.argv.length > 2 ? '../packages/cli/dist/bin.js' : '../examples/main-job.ts';
await import(new URL(program, import.meta.url).href);

export {};
