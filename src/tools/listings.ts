import { listingOf, type ToolListing } from "./catalogue.ts";
import { tools } from "./registry.ts";

/** The build replaces this module with its value, so that listing the tools loads none of them. */
export const listings: readonly ToolListing[] = tools.map(listingOf);
