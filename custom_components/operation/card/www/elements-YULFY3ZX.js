// Built from frontend/ by `npm run build`. Do not edit.
import{Ra as a}from"./chunk-CE7SXVT2.js";export{a as register};
