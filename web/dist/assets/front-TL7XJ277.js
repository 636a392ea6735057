import{a as o,b as r}from"./chunk-SKA4BMZK.js";export{o as common,r as start};
