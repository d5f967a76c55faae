// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-KZMKFDUA.js";import"./chunk-6KYC55HC.js";import"./chunk-6VKZV7YF.js";export{r as styles,o as view};
