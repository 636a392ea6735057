import type { Strings } from "..";

export const common: Strings["common"] = {
  title: "क्यारम",
  play: "खेल्नुहोस्",
  home: "सुरुको पृष्ठ",
  close: "बन्द गर्नुहोस्",
  cancel: "रद्द गर्नुहोस्",
  retry: "फेरि प्रयास गर्नुहोस्",
  loading: "लोड हुँदै छ…",
  noSuchPage: "यो ठेगानामा कुनै पृष्ठ छैन।",
  loadFailed: "यो पृष्ठ लोड हुन सकेन। इन्टरनेट जाँच्नुहोस्।",
  storageFailed: "यो ब्राउजरको भण्डारण भरिएको वा रोकिएको छ। खेलिरहन मिल्छ, तर रिलोड गरे खेल हराउँछ।",
};
