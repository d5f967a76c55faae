// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-IVPEZLDN.js";import"./chunk-C66XGPSR.js";import"./chunk-CXX657QU.js";export{r as styles,o as view};
