import{b as a}from"./chunk-JV53CFR5.js";import{q as t}from"./chunk-Z7SM45QB.js";var r=t();function l(e,n){r.value={options:e,players:n},a("table")}export{r as a,l as b};
