import type { Strings } from "..";

export const common: Strings["common"] = {
  title: "ক্যারম",
  play: "খেলুন",
  home: "শুরুর পাতা",
  close: "বন্ধ করুন",
  cancel: "বাতিল",
  retry: "আবার চেষ্টা করুন",
  loading: "লোড হচ্ছে…",
  noSuchPage: "এই ঠিকানায় কোনো পাতা নেই।",
  loadFailed: "পাতাটি লোড করা যায়নি। ইন্টারনেট সংযোগ দেখুন।",
  storageFailed: "এই ব্রাউজারের স্টোরেজ ভরা বা বন্ধ। খেলা চালিয়ে যেতে পারেন, তবে রিলোড করলে খেলাটি হারিয়ে যাবে।",
};
