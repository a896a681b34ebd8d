// Lets the site's own scripts load under a policy that requires Trusted Types.

interface Policy {
  createScriptURL(address: string): string;
}

const { trustedTypes } = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
};
const AS_IT_IS: Policy = { createScriptURL: (address) => address };
let policy: Policy | undefined;

/** Only for an address that the build wrote, never one from a link. */
export function scriptAddress(address: string): string {
  if (!policy) policy = trustedTypes?.createPolicy('five-letters', AS_IT_IS) ?? AS_IT_IS;
  return policy.createScriptURL(address);
}
