// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-3N23A7YH.js";import"./chunk-5BYCLS2U.js";import"./chunk-QDZEQTUF.js";export{r as styles,o as view};
