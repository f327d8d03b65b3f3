// What package webui writes into generated.js, from its Go source and its style sheets.

export const style: string;
/** The pictures of the pieces, by name, as paths on a square of 100 by 100. */
export const shapes: Record<string, { parts: string[]; lines?: string } | undefined>;
/** The element's own messages in English, by ID. */
export const messages: Record<string, { text: string; plural?: string }>;
/** The languages that have a catalogue. */
export const catalogs: { tag: string; name: string; path: string; locate: () => URL }[];
/** The bytes of intermezzo.wasm. */
export const programSize: number;
/** The files that the program asks for when it first needs them. */
export const dataFiles: { name: string; size: number; path: string; locate: () => URL }[];
