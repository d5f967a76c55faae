// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-2ARLPJRK.js";import"./chunk-K6H2WIBR.js";import"./chunk-36CWOKBT.js";export{r as styles,o as view};
