/** Plain http has no clipboard, but the old command still copies a selection there. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
    field.className = 'spoken-only';
    (document.querySelector('dialog:modal') ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand('copy');
    field.remove();
    focused?.focus();
    return isCopied;
  }
}

/** Hands a text to the device's share sheet, or else copies it. Call it just after a tap. */
export async function shareText(text: string): Promise<'offered' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text });
  } catch (error) {
    // With these, the person has changed their mind, or the share sheet is already open.
    if (!['AbortError', 'InvalidStateError'].includes((error as Error).name))
      return (await copy(text)) ? 'copied' : 'failed';
  }
  return 'offered';
}
