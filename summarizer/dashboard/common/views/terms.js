export default function (component) {
  const { data, send } = connect(component);
  const holder = component.parentElement.querySelector(".sentences");
  // Buttons that stay keep the keyboard's focus.
  if (holder.revision !== data.revision) holder.replaceChildren(termButtons(data.terms, (...action) => holder.send(...action)));
  Object.assign(holder, { revision: data.revision, send });
}
