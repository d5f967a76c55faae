// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-DOQ3MFKP.js";import"./chunk-ALRE4YMH.js";import"./chunk-WXB4ZDQU.js";export{r as styles,o as view};
