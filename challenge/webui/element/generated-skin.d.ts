// Package webui writes generated-skin.js from style/skin.css.

export const skinStyle: string;
