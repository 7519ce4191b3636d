import action from "./chunks/action.js";

await action.main();
