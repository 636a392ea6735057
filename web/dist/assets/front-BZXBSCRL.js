import{a as o,b as r}from"./chunk-64OIHFNJ.js";export{o as common,r as start};
