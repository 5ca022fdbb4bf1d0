// Inside a frame, Streamlit tells Python the address of the page around it. This tells the app's own.
export default function ({ data: believed, setStateValue }) {
  const page = location.origin + location.pathname.replace(/\/$/, "");
  if (page !== believed) setStateValue("page", page);
}
