import{a as o,c as r}from"./chunk-WPJWI4RR.js";export{o as common,r as start};
