// A proxy may pass on `/cards` as `/`. The page's relative links would then miss the proxy's path.
const address = new URL(location);
if (!address.pathname.endsWith("/")) {
  address.pathname += "/";
  location.replace(address);
}
