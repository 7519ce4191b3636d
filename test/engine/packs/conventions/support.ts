import { stringify } from "yaml";

export const frontMatter = (data, body = "# Coupons\n") => `---\n${stringify(data)}---\n\n${body}`;

export const error = (more = {}) => ({ severity: "error", ...more });
export const warning = (more = {}) => ({ severity: "warning", ...more });
