// Asking for what the frame around the page forbids is logged as an error, even when it is caught.
export const frameAllows = (feature) => document.featurePolicy?.allowsFeature(feature) ?? true;

export const isFramed = top !== self;

// When in doubt it says no: a.co.uk and b.co.uk pass for one site.
export function isFramedByAnotherSite() {
  const site = (url) => new URL(url).hostname.split(".").slice(-2).join(".");
  const around = [...(location.ancestorOrigins ?? [document.referrer])].at(-1);
  return /^https?:/.test(around) && site(around) !== site(location.href);
}
