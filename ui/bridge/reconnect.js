// A server that has restarted knows nothing of the open page, and ignores its buttons and the
// controls inside a fragment. So whenever the connection comes back, this asks for a whole run.
export default function ({ setTriggerValue }) {
  const app = document.querySelector(".stApp");
  const observer = new MutationObserver(() => {
    if (app.dataset.testConnectionState === "CONNECTED") setTriggerValue("back", true);
  });
  observer.observe(app, { attributeFilter: ["data-test-connection-state"] });
  return () => observer.disconnect();
}
