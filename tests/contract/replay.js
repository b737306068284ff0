// Plays what reference.py sends through a kind's replay.js, and prints the answers.

const task = await new Response(Deno.stdin.readable).json();
const [{ default: replay }, rules] = await Promise.all([import(task.replay), import(task.rules)]);
console.log(JSON.stringify(task.given.map((given) => replay(task.compiled, given, rules))));
