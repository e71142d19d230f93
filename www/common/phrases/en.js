export default {
  undo: "Undo",
  apply: "Apply",
  cancel: "Cancel",
  copy: "Copy",
  saveFile: "Save as a file",
  yes: "Yes",
  no: "No",
  "notice.copied": "Copied.",
  "notice.notCopied": "The browser would not copy it.",
  "storage.blocked":
    "The browser blocks storage, so your map is not kept between visits. Keep its link or a file.",
  "storage.corrupt": "Some stored work is damaged and could not be restored.",
  "storage.newer": "Some work was stored by a newer version of this page, and is left alone.",
  close: "Close",
};
