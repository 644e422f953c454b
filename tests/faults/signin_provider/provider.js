// oidc-provider with one public native client, at the paths that the app expects.
import Provider from "oidc-provider";

const port = Number(process.argv[2]);
const client = {
  client_id: "big2",
  application_type: "native",
  token_endpoint_auth_method: "none",
  redirect_uris: ["http://127.0.0.1/signed-in"],
};
new Provider(`http://127.0.0.1:${port}`, {
  clients: [client],
  routes: { authorization: "/oauth/authorize", token: "/oauth/token" },
}).listen(port, "127.0.0.1");
