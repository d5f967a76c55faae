// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-6HRQ2ZEV.js";import"./chunk-MLF2ZXWK.js";import"./chunk-CE7SXVT2.js";export{r as styles,o as view};
