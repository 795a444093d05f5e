// Asking for what the frame around the page forbids is logged as an error, even when it is caught.
export const frameAllows = (feature) => document.featurePolicy?.allowsFeature(feature) ?? true;
