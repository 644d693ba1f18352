// MathJax reads its settings as it loads.
window.MathJax = {
  startup: { typeset: false },
  tex: {
    // Without these two packages, a mistake in the TeX is marked as one.
    packages: { "[-]": ["noerrors", "noundefined"] },
    macros: { bm: "\\boldsymbol" },
  },
  // Each formula gets its TeX as a label, in place of a hidden copy in MathML.
  options: { enableMenu: false, menuOptions: { settings: { assistiveMml: false } } },
};
