/** The user's list, which two views share. It changes only once another has been read. */

import type { OwnList } from "../work/reading.js";

export let ownList: OwnList | undefined;

const listeners: (() => void)[] = [];

export function onListChange(listener: () => void): void {
  listeners.push(listener);
}

export function setOwnList(list: OwnList): void {
  ownList = list;
  for (const listener of listeners) listener();
}
