import library from "./chunks/index.js";

export const { check, checkText, retry } = library;
