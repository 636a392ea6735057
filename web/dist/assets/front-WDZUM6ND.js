import{a as o,b as r}from"./chunk-UYAI6KVC.js";export{o as common,r as start};
