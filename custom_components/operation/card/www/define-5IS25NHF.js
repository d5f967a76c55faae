// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-KRWMBLSE.js";import"./chunk-3GIMZULH.js";import"./chunk-SNCESCWC.js";export{r as styles,o as view};
