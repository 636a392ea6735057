import{b as a}from"./chunk-WV55BYCY.js";import{q as t}from"./chunk-TG4AG6YB.js";var r=t();function l(e,n){r.value={options:e,players:n},a("table")}export{r as a,l as b};
