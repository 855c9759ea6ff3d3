import { worker } from "./index.js";

const { main } = await worker();
await main(import.meta.dirname);
