// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-M2HSXDQC.js";import"./chunk-RDULUZGY.js";import"./chunk-3TPCNADB.js";export{r as styles,o as view};
