const one = id => document.getElementById(id);
const all = selector => [...document.querySelectorAll(selector)];
const placeOf = element => element.dataset.at.split(" ").map(Number);
const HEX = 64, LABELLED = 36, CLOSEST = 4, STEP = 1.6;
const map = one("map"), box = map.viewBox.baseVal, width = box.width, height = box.height;
const hexes = all("#hexes li").map(item => ({item, at: placeOf(item)}));
let labels = [], centre = [width / 2, height / 2], scale = 0, held = null;

/** The scale is in pixels of the screen for one of the bitmap. */
function look(at, wanted) {
    const frame = map.getBoundingClientRect();
    scale = Math.max(Math.min(frame.width / width, frame.height / height), Math.min(CLOSEST, wanted));
    const seen = [frame.width / scale, frame.height / scale];
    centre = [width, height].map((size, i) =>
        seen[i] >= size ? size / 2 : Math.max(seen[i] / 2, Math.min(size - seen[i] / 2, at[i])));
    map.setAttribute("viewBox", [centre[0] - seen[0] / 2, centre[1] - seen[1] / 2, ...seen].join(" "));
    one("labels").setAttribute("font-size", Math.min(19, 15 / scale));
    one("labels").replaceChildren(...hexes.flatMap((hex, index) => {
        const inSight = hex.at.every((value, i) => Math.abs(value - centre[i]) < (seen[i] + HEX) / 2);
        if (HEX * scale < LABELLED || !inSight) return [];
        const text = document.createElementNS(map.namespaceURI, "text");
        text.setAttribute("x", hex.at[0]);
        text.setAttribute("y", hex.at[1]);
        text.textContent = labels[index];
        return [text];
    }));
}

function showLayer(chosen) {
    for (const selector of [".choice", ".layer", ".key"]) {
        all(selector).forEach((element, index) => element.classList.toggle("on", index === chosen));
    }
    one("lines").classList.toggle("on", chosen === Number(one("lines").dataset.layer));
    labels = all(".layer")[chosen].dataset.labels.split("|");
    look(centre, scale);
}

function pointOf(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
    return [point.x, point.y];
}

function hexAt(point) {
    const distance = hex => Math.hypot(hex.at[0] - point[0], hex.at[1] - point[1]);
    return hexes.filter(hex => distance(hex) < HEX * 0.58).sort((a, b) => distance(a) - distance(b))[0];
}

function choose(hex) {
    one("outline").setAttribute("visibility", hex ? "visible" : "hidden");
    one("chosen").replaceChildren();
    if (!hex) return;
    one("outline").setAttribute("transform", `translate(${hex.at})`);
    one("chosen").append(hex.item.textContent, ...hex.item.dataset.rows.split(" ").filter(Boolean).map(row =>
        Object.assign(document.createElement("a"), {href: "#row" + row, textContent: one("row" + row).cells[0].textContent})));
}

map.addEventListener("wheel", event => {
    event.preventDefault();
    const fixed = pointOf(event), before = scale;
    look(centre, scale * (event.deltaY < 0 ? 1.25 : 0.8));
    const now = pointOf(event);
    if (scale !== before) look(centre.map((value, i) => value + fixed[i] - now[i]), scale);
});
map.onpointerdown = event => {
    held = {at: pointOf(event), x: event.clientX, y: event.clientY, pulled: false};
    map.setPointerCapture(event.pointerId);
};
map.onpointermove = event => {
    const point = pointOf(event), hex = held ? null : hexAt(point), tip = one("tip");
    if (held && (held.pulled ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > 3)) {
        look(centre.map((value, i) => value + held.at[i] - point[i]), scale);
    }
    tip.hidden = !hex;
    if (hex) {
        tip.textContent = hex.item.textContent;
        tip.style.left = event.clientX + 16 + "px";
        tip.style.top = Math.min(event.clientY + 16, innerHeight - tip.offsetHeight) + "px";
    }
};
map.onpointerup = event => {
    if (held && !held.pulled) choose(hexAt(pointOf(event)));
    held = null;
};
map.onpointerleave = () => one("tip").hidden = true;
one("side").onclick = event => {
    const link = event.target.closest("[data-at], [data-hex]");
    if (!link) return;
    event.preventDefault();
    const hex = hexes.find(each => each.item.dataset.id === link.dataset.hex);
    if (hex || link.dataset.at) {
        const at = hex ? hex.at : placeOf(link);
        look(at, Math.max(1.5, scale));
        choose(hexAt(at));
        map.scrollIntoView({block: "nearest"});
    }
};
one("in").onclick = () => look(centre, scale * STEP);
one("out").onclick = () => look(centre, scale / STEP);
one("all").onclick = () => look(centre, 0);
all(".choice").forEach((button, index) => button.onclick = () => showLayer(index));
onresize = () => look(centre, scale);
showLayer(0);
