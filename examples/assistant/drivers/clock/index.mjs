export default () => ({
  "clock.now"({ city }) {
    const ending = `/${city.trim().replaceAll(" ", "_").toLowerCase()}`;
    const zone = Intl.supportedValuesOf("timeZone").find((id) => id.toLowerCase().endsWith(ending));
    if (!zone) {
      const message = `No time zone is named after ${city}. Try a large city nearby, in English.`;
      throw Object.assign(new Error(message), { code: "unknown_city" });
    }
    const style = { timeZone: zone, dateStyle: "medium", timeStyle: "short" };
    return { zone, time: new Date().toLocaleString("en-GB", style) };
  },
});
