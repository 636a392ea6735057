import{b as a}from"./chunk-JQZ4IYAF.js";import{q as t}from"./chunk-Q4IIFXF2.js";var r=t();function l(e,n){r.value={options:e,players:n},a("table")}export{r as a,l as b};
