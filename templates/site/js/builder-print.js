// The builder's way to paper: a PDF made here, and a ready deck's own files.
cardgen.builderPrint = (page) => {
  const { builderData: data, deckAddress, deckCards, deckPages, element, say } = cardgen;
  const part = (name) => page.querySelector(`[data-part=${name}]`);
  const buttons = [...page.querySelectorAll("[data-paper]")];
  const paperOf = (button) => data.printing.papers.find(({ id }) => id === button.dataset.paper);
  const notice = (level, ...words) => element("p", { class: `notice ${level}` }, ...words);
  const tell = (...notices) => part("printed").replaceChildren(...notices);
  let shown, readyFiles, asked, isBusy, fileAddress;

  // All that makes one deck another, however it was chosen.
  function essence(choices, deck) {
    const counts = deck.cards.map((card) => [card.id, card.fixed, card.each]);
    const packs = deck.packs.map((pack) => pack.id);
    const { game, size } = choices;
    const rules = deck.game.own ? deck.ownRules : deck.rules;
    return JSON.stringify([game, size, packs, counts, deck.players, rules, deck.adjust]);
  }
  const readyDecks = data.ready.map((ready) => {
    const { choices } = deckAddress.read(ready.query);
    return { ...ready, essence: essence(choices, deckCards.resolve(choices)) };
  });

  // Of ready decks that are alike, the one that is named, or else one that has files.
  function readyDeck({ choices, deck }) {
    const wanted = essence(choices, deck);
    const alike = readyDecks.filter((ready) => ready.essence === wanted);
    if (alike.length)
      asked ??= cardgen.loadData("assets/ready-files.js", "readyFiles").then(
        (found) => {
          readyFiles = new Map(Object.entries(found));
          refresh();
        },
        () => (asked = undefined),
      );
    return (
      alike.find(({ name }) => name === choices.name) ??
      alike.find(({ id }) => readyFiles?.has(id)) ??
      alike[0]
    );
  }

  function refresh() {
    const { choices, deck, isSound } = shown;
    const ready = isSound ? readyDeck(shown) : undefined;
    const { files = [], refusal = "" } = readyFiles?.get(ready?.id) ?? {};
    const item = ([name, detail, address]) => {
      const words = element("span", {}, element("b", {}, name), " ", element("small", {}, detail));
      return element("li", {}, element("a", { href: new URL(address, cardgen.root) }, words));
    };
    part("ready").hidden = !files.length;
    part("ready-name").textContent = files.length ? say("{deck} is ready to download", { deck: ready.name }) : "";
    part("ready-files").replaceChildren(...files.map(item));

    const notes = refusal ? [notice("fail", refusal)] : [];
    for (const button of buttons) {
      const paper = paperOf(button);
      const fits = deckCards.sheets(choices, deck, paper);
      button.disabled = !isSound || !fits || Boolean(refusal);
      if (isSound && !fits) notes.push(notice("warn", say("These cards do not fit on {paper}.", { paper: paper.name })));
    }
    part("print-faults").replaceChildren(...notes);
    part("mixed").hidden = !buttons.length || deckCards.byPiece(choices, deck).length < 2;
    part("untested").hidden = !isSound || Boolean(ready) || !(deck.game.played || deck.game.own);
    const isUnnamed = ready && [ready.name, ""].includes(choices.name.trim());
    shown.title = isUnnamed ? ready.name : shown.file.title;
    shown.stem = isUnnamed ? ready.id : shown.file.name.replace(/\.yaml$/, "");
  }

  async function print(paper) {
    const wanted = shown;
    const { choices, deck, stem, title } = wanted;
    const progress = element("progress", { "aria-label": say("Making the PDF…") });
    tell(notice("note", say("Making the PDF…"), progress));
    const kit = await cardgen.loadData(`downloads/kit.js?${Date.now()}`, "kit");
    if (wanted !== shown) return;
    const refusals = deckPages.refusals(kit, choices, deck);
    if (refusals.length) return tell(...refusals.map((text) => notice("fail", text)));
    const pages = deckPages.pages(kit, choices, deck, paper);
    const pdf = await cardgen.kitPdf(kit, pages, title, (share) => (progress.value = share));
    if (wanted !== shown) return; // it is no longer the deck on the page
    URL.revokeObjectURL(fileAddress);
    fileAddress = URL.createObjectURL(pdf);
    const name = `${stem}-${paper.id}.pdf`;
    const link = element("a", { href: fileAddress, download: name }, name);
    const advice = say("Print it on both sides, flipping on the long edge, at 100% or “actual size”. Try pages 1 and 2 first.");
    tell(notice("pass", link, element("br"), advice));
    link.click();
  }

  for (const button of buttons) {
    button.addEventListener("click", async () => {
      if (isBusy === shown) return;
      const wanted = (isBusy = shown);
      try {
        await print(paperOf(button));
      } catch (error) {
        const words =
          error instanceof cardgen.NotLoaded
            ? say("The cards could not be loaded. Check your connection, and try again.")
            : say("This browser could not make the PDF. Try fewer cards, or another browser.");
        if (wanted === shown) tell(notice("fail", words));
        if (!(error instanceof cardgen.NotLoaded)) throw error;
      } finally {
        if (isBusy === wanted) isBusy = undefined;
      }
    });
  }

  return function show(choices, deck, file, isSound) {
    const state = JSON.stringify([file.text, isSound]);
    if (state === shown?.state) return;
    shown = { choices, deck, file, isSound, state };
    tell();
    refresh();
  };
};
