import{b as a}from"./chunk-OFIW3BI5.js";import{q as t}from"./chunk-WTEQN77G.js";var r=t();function l(e,n){r.value={options:e,players:n},a("table")}export{r as a,l as b};
