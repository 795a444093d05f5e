// Tells whether the page is in a frame, and what that frame allows.

// Using a forbidden feature logs an error even when the exception is caught, so callers ask first.
export const frameAllows = (feature) => document.featurePolicy?.allowsFeature(feature) ?? true;

export const isFramed = top !== self;

// It compares only the last two parts of the names, so a.co.uk and b.co.uk count as one site.
export function isFramedByAnotherSite() {
  const site = (url) => new URL(url).hostname.split(".").slice(-2).join(".");
  const outermost = [...(location.ancestorOrigins ?? [document.referrer])].at(-1);
  return /^https?:/.test(outermost) && site(outermost) !== site(location.href);
}
