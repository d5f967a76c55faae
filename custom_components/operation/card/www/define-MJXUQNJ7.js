// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-UZHPCMG4.js";import"./chunk-HOJQS6DG.js";import"./chunk-AJTS3KZO.js";export{r as styles,o as view};
