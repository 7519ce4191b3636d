import * as z from "zod";

export const citationSettings = z.strictObject({});
