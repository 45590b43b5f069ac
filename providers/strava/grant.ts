import { z } from "zod";

export const LABEL = "Strava";
/** Strava's API Policy allows a cache of this age, and no lasting store. */
export const KEPT_DAYS = 7;

const secret = z.string().min(1);
const GRANT = z.object({
  clientId: z.string(),
  clientSecret: secret,
  accessToken: secret,
  refreshToken: secret,
  expiresAtS: z.number(),
});

/** What the credentials file holds. */
export type Grant = z.infer<typeof GRANT>;
/** The application that the athlete registered with Strava. */
export type App = Pick<Grant, "clientId" | "clientSecret">;

export function grantIn(held: unknown): Grant | undefined {
  return GRANT.safeParse(held).data;
}
