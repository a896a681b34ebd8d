// A way up through shadow roots, which `closest` does not cross.

/** The element, then the host of each shadow root that it is in. */
export function withHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host instanceof Element ? [element, ...withHosts(host)] : [element];
}
